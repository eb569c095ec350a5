"""The peer that most people write: decord and open_clip in a batched loop, in fp32 or under autocast."""

import argparse
import time
from pathlib import Path

import decord
import numpy as np
import open_clip
import torch
from PIL import Image

BATCH_SIZES = (8, 16, 32, 64)


class Clips(torch.utils.data.Dataset):
    def __init__(self, paths, frames, transform):
        self.paths, self.frames, self.transform = paths, frames, transform

    def __len__(self):
        return len(self.paths)

    def __getitem__(self, number):
        reader = decord.VideoReader(str(self.paths[number]), num_threads=1)
        chosen = ((np.arange(self.frames) + 0.5) * len(reader) / self.frames).astype(int)
        return torch.stack([self.transform(Image.fromarray(f)) for f in reader.get_batch(chosen).asnumpy()])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("videos", type=Path, help="a file with one path a line")
    parser.add_argument("model", help="an open_clip folder")
    parser.add_argument("--frames", type=int, default=8)
    parser.add_argument("--batch", type=int, help="frames in a batch; without it, print the best and stop")
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()
    device = "cuda" if torch.cuda.is_available() else "cpu"
    model, transform = open_clip.create_model_from_pretrained(f"local-dir:{options.model}", device=device)
    model.eval()

    def encode(pixels):
        with torch.inference_mode(), torch.autocast(device, enabled=device == "cuda"):
            return model.encode_image(pixels.to(device), normalize=True).float().cpu()

    def seconds_a_frame(size):
        start = time.perf_counter()
        encode(torch.randn(size, 3, 224, 224))
        return (time.perf_counter() - start) / size

    if not options.batch:
        seconds_a_frame(8)
        print(min((*BATCH_SIZES, 128, 256) if device == "cuda" else BATCH_SIZES, key=seconds_a_frame))
        return
    clips = Clips(options.videos.read_text().splitlines(), options.frames, transform)
    workers = torch.get_num_threads() if device == "cuda" else 0  # on a CPU the model needs every core
    loader = torch.utils.data.DataLoader(clips, max(1, options.batch // options.frames), num_workers=workers)
    np.save(options.out, torch.cat([encode(batch.flatten(0, 1)) for batch in loader]).numpy())


if __name__ == "__main__":
    main()
