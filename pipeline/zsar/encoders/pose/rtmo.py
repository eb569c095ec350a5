"""mmpose's RTMO, which finds every person of a frame in one pass, through rtmlib."""

import io
import os
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np
from PIL import Image

from zsar.encoders.base import Compute
from zsar.encoders.cnn3d.extras import extra
from zsar.encoders.pose.joints import from_coco, stacked, to_row
from zsar.errors import ZsarError
from zsar.schema import Floats, Pixels

MIN_PERSON_SCORE = 0.5
GREY = (114, 114, 114)


class Rtmo:
    """An RTMO exported by mmdeploy: BGR frames in, `dets` and COCO-17 `keypoints` out."""

    def __init__(self, path: Path, compute: Compute) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read when ONNX Runtime is imported
        with extra("rtmo"):
            import onnxruntime
            from rtmlib import RTMO

        onnxruntime.disable_telemetry_events()
        cuda = "CUDAExecutionProvider" in onnxruntime.get_available_providers()
        try:
            with redirect_stdout(io.StringIO()):  # rtmlib announces each model there
                self._model = RTMO(
                    str(path), score_thr=MIN_PERSON_SCORE, device=compute.device if cuda else "cpu"
                )
        except Exception as error:  # ONNX Runtime's errors have no narrower base
            raise ZsarError(f"{path} is not an ONNX model that loads; give RTMO's end2end.onnx") from error
        session = self._model.session
        self._size = tuple(session.get_inputs()[0].shape[2:])
        outputs = [output.name for output in session.get_outputs()]
        if outputs != ["dets", "keypoints"] or [type(side) for side in self._size] != [int, int]:
            raise ZsarError(f"{path} gives {outputs} from frames of {self._size}; give RTMO's end2end.onnx")
        self._model.model_input_size = self._size
        # rtmlib takes no session options, and its own session would use every core of the node.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = compute.threads
        providers = session.get_providers()
        settings = [session.get_provider_options()[name] for name in providers]
        self._model.session = onnxruntime.InferenceSession(path, options, providers, settings)

    def track(self, frames: Pixels) -> Floats:
        """The row of a video. Frames are scaled here, as rtmlib would need OpenCV for it."""
        scale = min(self._size[0] / frames.shape[1], self._size[1] / frames.shape[2])
        height, width = (max(1, int(side * scale)) for side in frames.shape[1:3])
        found = []
        for frame in frames:
            canvas = Image.new("RGB", self._size[::-1], GREY)
            canvas.paste(Image.fromarray(frame).resize((width, height), Image.Resampling.BILINEAR))
            points, scores = self._model(np.asarray(canvas)[..., ::-1])
            found.append(np.dstack([points, scores]))
        return to_row(from_coco(stacked(found)), width, height)
