"""The tables, plots and page for every data set."""

from zsar.evaluation.results import Results
from zsar.project.inputs import read_features
from zsar.project.workspace import Project
from zsar.report import write_report


def run(project: Project) -> None:
    """Write results/, and print the main rows."""
    results = [Results.load(project.folder / f"evaluations/{name}.h5") for name in project.params.datasets]
    thumbnails = {
        own.name: [row.tobytes() for row in read_features(project, own.name, "thumbnail", own.ids)]
        for own in results
    }
    print(write_report(results, thumbnails, project.folder / "results"))
    print("\nOpen results/report.html; the tables are beside it.")
