"""What every analysis's result can do besides hold its fields: give its finding, report and tables."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self

import orjson

from wordprint.errors import InputError

if TYPE_CHECKING:
    import pandas


class Result:
    """The base of each analysis's result. `reports` stands above the library, so it is imported only when called."""

    # Not fields, so they are no part of the JSON: orjson skips a name that begins with an underscore.
    _texts: Sequence[str] = ()
    _job: dict[str, Any] | None = None

    def about(self, texts: Sequence[str], job: dict[str, Any] | None = None) -> Self:
        """Notes the questioned texts, so that the report can quote them, and the job that made the result."""
        vars(self).update(_texts=tuple(texts), _job=job)
        return self

    @property
    def job(self) -> dict[str, Any] | None:
        """The service's job, without its result. None for a result made here."""
        return self._job

    def to_dict(self) -> dict[str, Any]:
        """As the API's JSON gives it."""
        return orjson.loads(orjson.dumps(self))

    def finding(self) -> str:
        """The answer and how far to trust it, in words."""
        import reports

        return "\n".join(reports.finding(self))

    def tables(self) -> dict[str, list[Sequence[Any]]]:
        """Whole tables by name, each with its header row first. The first holds the answer."""
        import reports

        return reports.tables(self)

    def to_pandas(self, table: str | None = None) -> "pandas.DataFrame":
        """One of `tables`, by default the first."""
        try:
            import pandas
        except ImportError as error:
            raise ImportError("to_pandas needs pandas; add it: pip install pandas") from error
        tables = self.tables()
        if table is not None and table not in tables:
            message = f"The result has no table {table!r}; it has {', '.join(tables)}."
            raise InputError(message, code="unknown_table", field="table")
        header, *rows = tables[table or next(iter(tables))]
        return pandas.DataFrame(rows, columns=list(header))

    def report(self) -> str:
        """One self-contained HTML page."""
        import reports

        job = (self._job or {"status": "succeeded"}) | {"result": self.to_dict()}
        return reports.render(self, job, self._texts)

    def _repr_html_(self) -> str:
        # A frame keeps the report's styles from restyling the notebook. In an attribute, only & and " are special.
        page = self.report().replace("&", "&amp;").replace('"', "&quot;")
        style = "width: 100%; height: 40em; border: 0; resize: vertical; background: white"
        return f'<iframe title="Wordprint report" sandbox="allow-downloads" style="{style}" srcdoc="{page}"></iframe>'
