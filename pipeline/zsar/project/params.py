"""params.yaml, checked. docs/parameters.md explains each key."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from zsar.datasets.sentences import PROMPT, TEMPLATES
from zsar.encoders.base import Encoder
from zsar.encoders.image_text import ImageText
from zsar.encoders.objects import Objects
from zsar.encoders.text import SENTENCE_MODELS, is_space
from zsar.errors import ZsarError, suggest
from zsar.evaluation.protocols import SplitParams
from zsar.knowledge.graph import GraphParams
from zsar.knowledge.word_vectors import WordVectors
from zsar.models.base import Fusion, Method, Needs
from zsar.registry import ENCODERS, FUSIONS, METHODS, configure
from zsar.schema import Section, explain
from zsar.video.requests import DecoderName

NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]*")
"""These names become parts of commands and paths."""


def _name(text: str) -> str:
    if not NAME.fullmatch(text):
        raise ValueError("use only letters, digits, _ and -, and start with a letter or a digit")
    return text


def _template(text: str) -> str:
    if "{}" not in text:
        raise ValueError("it needs {} where the class's name goes")
    return " ".join(text.split())


def _protocol(text: Any) -> Any:
    if isinstance(text, str) and {".", "/"} & set(text):
        raise ValueError("list a split file under datasets.NAME.splits")
    return text


Name = Annotated[str, AfterValidator(_name)]
Template = Annotated[str, AfterValidator(_template)]
Protocol = Annotated[Literal["all-classes", "half", "generalized"], BeforeValidator(_protocol)]
Listed = BeforeValidator(lambda value: [value] if isinstance(value, str) else value or [])
Blocks = dict[Name, dict[str, Any] | None]


class Dataset(Section):
    videos: Path
    labels: Path | None = None
    frame_folders: bool | None = None
    title: str | None = None
    descriptions: Annotated[tuple[str, ...], Listed] = ("builtin",)
    splits: Annotated[tuple[str, ...], Listed] = ()
    attributes: Path | None = None


class Decoding(Section):
    decoder: DecoderName = "av"
    allow_failures: bool = False


class Text(Section):
    prompt: Template = PROMPT
    templates: tuple[Template, ...] = Field(TEMPLATES, min_length=1)
    word_vectors: dict[Name, WordVectors] = Field(default_factory=dict)


class _File(Section):
    datasets: dict[Name, Dataset] = Field(min_length=1)
    methods: Annotated[tuple[str, ...], Listed] = Field(min_length=1)
    protocols: Annotated[tuple[Protocol, ...], Listed]
    splits: SplitParams
    decoding: Decoding
    features: Blocks
    text: Text
    graph: GraphParams
    models: Blocks
    fusion: Blocks


@dataclass(frozen=True)
class Params:
    """`features`, `models` and `fusion` hold every block, whether or not `methods` needs it."""

    datasets: Mapping[str, Dataset]
    methods: tuple[str, ...]
    protocols: tuple[str, ...]
    splits: SplitParams
    decoding: Decoding
    features: Mapping[str, Encoder]
    text: Text
    graph: GraphParams
    models: Mapping[str, Method]
    fusion: Mapping[str, Fusion]

    @classmethod
    def of(cls, document: Any) -> Self:
        if not isinstance(document, Mapping):
            raise ZsarError("it holds no parameters; restore it with git, or start again with `zsar init`")
        try:
            values = dict(_File.model_validate(document))
        except ValidationError as error:
            raise ZsarError(explain(error, _File)) from error
        registries: dict[str, Any] = {"features": ENCODERS, "models": METHODS, "fusion": FUSIONS}
        for key, known in registries.items():
            values[key] = {
                name: configure(known, name, block, f"{key}.{name}") for name, block in values[key].items()
            }
        values["methods"] = (*dict.fromkeys(values["methods"]),)
        params = cls(**values)
        params._check_references()
        return params

    @property
    def used_models(self) -> list[str]:
        """The listed methods, with their parts in place of the fusions."""
        parts = (self.fusion[name].parts if name in self.fusion else (name,) for name in self.methods)
        return [*dict.fromkeys(name for names in parts for name in names)]

    def needs(self, *models: str) -> Needs:
        """What some models read together, the kind that scores the graph's objects included."""
        each = [self.models[name].needs() for name in models]
        graph = any(needs.graph for needs in each)
        kinds = [kind for needs in each for kind in needs.kinds] + [self.graph.scorer] * graph
        spaces = [space for needs in each for space in needs.spaces]
        attributes = any(needs.attributes for needs in each)
        return Needs((*dict.fromkeys(kinds),), (*dict.fromkeys(spaces),), graph, attributes)

    @property
    def used_kinds(self) -> tuple[str, ...]:
        return (*self.needs(*self.used_models).kinds, "thumbnail")

    @property
    def used_spaces(self) -> list[str]:
        needs = self.needs(*self.used_models)
        return [*dict.fromkeys([*needs.spaces, *[self.graph.space] * needs.graph])]

    def text_encoder(self, space: str) -> WordVectors | str:
        """What a text space's name stands for: word vectors, or a model for `zsar.encoders.text`."""
        if vectors := self.text.word_vectors.get(space):
            return vectors if vectors.path else vectors.model_copy(update={"path": Path(f"download:{space}")})
        return kind.model if isinstance(kind := self.features.get(space), ImageText) else space

    def _check_references(self) -> None:
        for name in [*self.methods, *self.used_models]:
            if name not in self.models and name not in self.fusion:
                if name in METHODS or name in FUSIONS:
                    where = "models" if name in METHODS else "fusion"
                    raise ZsarError(f"the method '{name}' has no block; add `{name}: {{}}` under '{where}'")
                raise ZsarError(
                    f"'methods': unknown name '{name}'; {suggest(name, [*self.models, *self.fusion])}"
                )
        for kind in self.used_kinds:
            if kind not in self.features:
                raise ZsarError(
                    f"'features' has no block '{kind}'; add it, or {suggest(kind, self.features)}"
                )
        for space in self.used_spaces:
            if space in self.features and not isinstance(self.features[space], ImageText):
                raise ZsarError(f"'{space}' is no image-text model, so it has no text tower; choose clip")
        scorer = self.features.get(self.graph.scorer)
        if self.needs(*self.used_models).graph and not isinstance(scorer, Objects | ImageText):
            raise ZsarError(f"'graph.scorer' cannot be '{self.graph.scorer}'; choose objects or clip")
        for space in self.used_spaces:
            if isinstance(encoder := self.text_encoder(space), str) and not is_space(encoder):
                known = ["clip", *SENTENCE_MODELS, *self.text.word_vectors]
                raise ZsarError(f"unknown text space '{space}'; {suggest(space, known)}")
