"""Redis memory for stored texts, with their profiles and jobs: python -m benchmarks.redis_memory DATA"""

import sys
import tempfile
from pathlib import Path
from typing import Any

from benchmarks.data import corpus, problems
from cli.launcher.data_folder import DataFolder
from cli.launcher.private_redis import running_redis
from schemas.settings import Settings
from service.app import create_app
from worker.runner import Runner

SHORT_WORDS = 500


def measure(url: str, label: str, authors: list[list[str]]) -> None:
    settings = Settings(redis_url=url)
    api, runner = create_app(settings).test_client(), Runner(settings, "bench")
    redis: Any = runner.client
    redis.flushall()
    for number, texts in enumerate(authors):
        api.post(f"/v1/authors/{number}/texts", json={"texts": texts})
        runner.run_next_job()
    # No Celery worker is here to take the wake-ups.
    redis.delete("wordprint:wakeups")
    used = sum(redis.memory_usage(key, samples=0) for key in redis.scan_iter(count=10_000))
    raw = sum(len(text.encode()) for texts in authors for text in texts)
    words = sum(author["words"] for author in api.get("/v1/authors?limit=1000").get_json()["authors"])
    print(f"| {label} | {sum(map(len, authors)):,} | {words:,} | {used / words:.1f} | {used / raw:.2f} |", flush=True)


def main(data: Path) -> None:
    novels = [[text.content for text in author.texts] for author in corpus(data, "english_novels")]
    short = []
    for texts in novels:
        words = texts[0].split(" ")
        short.append([" ".join(words[start:][:SHORT_WORDS]) for start in range(0, 20 * SHORT_WORDS, SHORT_WORDS)])
    german: dict[str, list[str]] = {}
    for known in problems(data, "german-1000")[0]["known"]:
        german.setdefault(known["author"], []).append(known["text"])
    print("| Texts | Count | Words | MB a million words | Times the raw text |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder, running_redis(DataFolder(Path(folder))) as url:
        measure(url, "English novels", novels)
        measure(url, "German novels, excerpts", list(german.values()))
        measure(url, "Short excerpts, 20 a request", short)
        measure(url, "Short excerpts, one a request", [[text] for texts in short for text in texts])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
