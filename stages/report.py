"""Write the tables, plots and report.html."""

from zsar.project import run_stage

run_stage("report")
