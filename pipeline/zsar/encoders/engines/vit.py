"""The weights of a plain transformer, read from open_clip's or timm's names without torch."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from safetensors import SafetensorError, safe_open

from zsar.errors import ZsarError
from zsar.schema import Floats

OPEN_CLIP_BLOCKS = "transformer.resblocks.", "ln_1. attn.in_proj_ attn.out_proj. ln_2. mlp.c_fc. mlp.c_proj."


@dataclass(frozen=True)
class Layout:
    """What the weights do not say about a transformer."""

    family: Literal["open_clip", "timm"]
    prefix: str
    head_width: int
    quick_gelu: bool = False


class Linear(NamedTuple):
    """y = x @ weight.T + bias"""

    weight: Floats
    bias: Floats

    def after(self, scale: Floats, shift: Floats) -> "Linear":
        """The same map with x * scale + shift folded into it."""
        return Linear(self.weight * scale, self.bias + self.weight @ shift)

    def split(self, parts: int) -> list["Linear"]:
        return [*map(Linear, np.split(self.weight, parts), np.split(self.bias, parts))]


class Block(NamedTuple):
    """One transformer block. Each layer norm's scale and shift are folded into the layer after it."""

    query: Linear
    key: Linear
    value: Linear
    out: Linear
    up: Linear
    down: Linear


class Pool(NamedTuple):
    """SigLIP's attention pooling: one learned query over all tokens, then a residual MLP."""

    query: Floats
    key: Linear
    value: Linear
    out: Linear
    up: Linear
    down: Linear


@dataclass(frozen=True)
class Transformer:
    """From tokens to one vector. A linear `head` reads the first token."""

    blocks: list[Block]
    head: Linear | Pool
    heads: int
    activation: Literal["erf", "tanh", "quick"]
    """The form of GELU."""
    eps: float

    @property
    def has_class_token(self) -> bool:
        return isinstance(self.head, Linear)


@dataclass(frozen=True)
class Vit(Transformer):
    patch: int
    embed: Linear
    """From a patch's RGB bytes, flattened as (row, column, channel), to a token."""
    positions: Floats
    """The first includes the class token, if there is one."""
    pre_norm: Linear | None


def is_readable(path: Path) -> bool:
    """Whether NumPy can read these weights: it has no bfloat16."""
    if path.suffix != ".safetensors":
        return False
    try:
        with safe_open(path, "np") as file:
            return all(file.get_slice(name).get_dtype() != "BF16" for name in file.keys())  # noqa: SIM118
    except SafetensorError as error:
        raise ZsarError(f"{path} is damaged or cut off ({error}); fetch it again") from error


class Weights:
    def __init__(self, path: Path, prefix: str) -> None:
        with safe_open(path, "np") as file:
            names = [name for name in file.keys() if name.startswith(prefix) and "token_emb" not in name]  # noqa: SIM118
            self.tensors = {
                n.removeprefix(prefix): file.get_tensor(n).astype(np.float32, copy=False) for n in names
            }

    def pair(self, name: str) -> tuple[Floats, Floats]:
        weight = self.tensors[f"{name}weight"]
        return weight, self.tensors.get(f"{name}bias", np.zeros(len(weight), np.float32))

    def linear(self, name: str, norm: str | None = None) -> Linear:
        layer = Linear(*self.pair(name))
        return layer.after(*self.pair(norm)) if norm else layer

    def blocks(self, stem: str, names: str) -> list[Block]:
        norm1, qkv, out, norm2, up, down = names.split()
        count = sum(key.startswith(stem) and key.endswith(f"{qkv}weight") for key in self.tensors)
        return [
            Block._make(
                [
                    *self.linear(at + qkv, at + norm1).split(3),
                    self.linear(at + out),
                    self.linear(at + up, at + norm2),
                    self.linear(at + down),
                ]
            )
            for at in (f"{stem}{number}." for number in range(count))
        ]

    def embed(self, name: str, mean: Floats, std: Floats) -> tuple[int, Linear]:
        kernel, bias = self.pair(name)  # (width, 3, patch, patch)
        patch = kernel.shape[-1]
        layer = Linear(kernel.transpose(0, 2, 3, 1).reshape(len(kernel), -1), bias)
        return patch, layer.after(np.tile(1 / (255 * std), patch**2), np.tile(-mean / std, patch**2))

    def pool(self, name: str, norm: str) -> Pool:
        query, (key, value) = self.linear(f"{name}q."), self.linear(f"{name}kv.", norm).split(2)
        return Pool(
            query.weight @ self.tensors[f"{name}latent"].ravel() + query.bias,
            key,
            value,
            self.linear(f"{name}proj."),
            self.linear(f"{name}mlp.fc1.", f"{name}norm."),
            self.linear(f"{name}mlp.fc2."),
        )


def read_vit(path: Path, layout: Layout, mean: Floats, std: Floats) -> Vit:
    """Read a safetensors file, folding the pixels' normalisation into the first layer."""
    weights = Weights(path, layout.prefix)
    tensors = weights.tensors
    head: Linear | Pool
    if layout.family == "open_clip":
        patch, embed = weights.embed("conv1.", mean, std)
        class_token, positions = tensors.get("class_embedding"), tensors["positional_embedding"]
        blocks = weights.blocks(*OPEN_CLIP_BLOCKS)
        tensors["proj.weight"] = tensors["proj"].T
        scale, shift = weights.pair("ln_pre.")
        pre_norm, head, eps = Linear(np.diag(scale), shift), weights.linear("proj.", "ln_post."), 1e-5
    else:
        patch, embed = weights.embed("patch_embed.proj.", mean, std)
        class_token, positions = tensors.get("cls_token"), tensors["pos_embed"][0]
        blocks = weights.blocks("blocks.", "norm1. attn.qkv. attn.proj. norm2. mlp.fc1. mlp.fc2.")
        head = (
            weights.pool("attn_pool.", "norm.") if class_token is None else weights.linear("head.", "norm.")
        )
        pre_norm, eps = None, 1e-6
    if class_token is not None:
        positions = np.vstack([positions[:1] + class_token.ravel(), positions[1:]])
    heads = len(embed.bias) // layout.head_width
    return Vit(
        blocks, head, heads, "quick" if layout.quick_gelu else "erf", eps, patch, embed, positions, pre_norm
    )


def read_siglip_text(path: Path, heads: int, tanh: bool) -> tuple[Transformer, Floats]:
    """SigLIP's text tower, without its vocabulary, and its positions."""
    weights = Weights(path, "text.")
    head = weights.linear("text_projection.", "ln_final.")
    tower = Transformer(weights.blocks(*OPEN_CLIP_BLOCKS), head, heads, "tanh" if tanh else "erf", 1e-6)
    return tower, weights.tensors["positional_embedding"]
