"""Where in a text the hand changes, and to whom."""

from wordprint.segmentation.options import SegmentationOptions
from wordprint.segmentation.result import Segmentation

__all__ = ["Segmentation", "SegmentationOptions"]
