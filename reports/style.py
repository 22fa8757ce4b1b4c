"""The report's one style sheet, and the content security policy that admits it and nothing else."""

import base64
import hashlib
from importlib.resources import files

SHEET = (files("reports") / "templates" / "report.css").read_text(encoding="utf-8")
SHEET_SOURCE = f"'sha256-{base64.b64encode(hashlib.sha256(SHEET.encode()).digest()).decode()}'"
POLICY = f"default-src 'none'; style-src {SHEET_SOURCE}; img-src data:"
