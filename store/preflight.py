"""What is checked of a Redis before the service relies on it."""

from contextlib import suppress

from redis import exceptions

from store.connection import PREFIX, connect, run

RIGHTS = f"~{PREFIX}* &{PREFIX}* +@read +@write +@scripting +@transaction +@pubsub +@connection +time -@dangerous"

_KEY = f"{PREFIX}w:any:key"
# A command or two for each of the rights.
_NEEDED = [
    *([command, _KEY] for command in ("GET", "DEL", "INCR", "HKEYS", "ZCARD", "LLEN", "SUBSCRIBE")),
    *([command, _KEY, "0"] for command in ("APPEND", "PEXPIREAT", "BRPOP", "PUBLISH")),
    *([command, _KEY, "0", "0"] for command in ("HSET", "ZADD")),
    *([command] for command in ("TIME", "MULTI", "PING")),
]


class UnfitRedisError(exceptions.RedisError):
    """Its message says all that the operator needs."""


def check(url: str) -> None:
    """Raises UnfitRedisError or FormatError. If Redis is away, each script checks the format when it is back."""
    try:
        with connect(url) as client, suppress(exceptions.TimeoutError):
            lacking = [command.decode() for command in run(client, "lacking_rights", commands=_NEEDED)]
            if lacking:
                raise _lacking(f"may not run {', '.join(lacking)}")
    except (TypeError, ValueError) as error:
        # The message of a bad port could quote a password.
        cause = str(error).rpartition("got an ")[2] if isinstance(error, TypeError) else "a port or option is invalid"
        raise UnfitRedisError(f"WORDPRINT_REDIS_URL cannot be used: {cause}.") from None
    except exceptions.AuthenticationError:
        raise UnfitRedisError("Redis refuses the user name or password in WORDPRINT_REDIS_URL.") from None
    except exceptions.ConnectionError:
        return
    except exceptions.ResponseError as error:
        if isinstance(error, exceptions.NoPermissionError) or "ACL" in str(error) or "can't" in str(error):
            raise _lacking(f"was refused ({str(error).partition(' script: ')[0]})") from None
        raise


def _lacking(cause: str) -> UnfitRedisError:
    return UnfitRedisError(f"The Redis user {cause}. Give it these rights: {RIGHTS}")
