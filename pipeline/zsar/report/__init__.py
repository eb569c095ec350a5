"""Tables, plots and the HTML page, made from `Results` alone."""

from zsar.report.write import write_report

__all__ = ["write_report"]
