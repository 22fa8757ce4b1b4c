"""Where in a text the hand changes, and to whom."""

from wordprint.segmentation.analysis import segment
from wordprint.segmentation.options import SegmentationOptions
from wordprint.segmentation.result import Segmentation
from wordprint.segmentation.rolling import rolling_delta

__all__ = ["Segmentation", "SegmentationOptions", "rolling_delta", "segment"]
