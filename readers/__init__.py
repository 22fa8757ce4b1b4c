"""Files to text. A format's library is loaded only when a file of that format is read."""

from readers.document import Document, ReadOptions, Skipped, Upload
from readers.file_sets import read_corpus, read_files, read_upload
from readers.reading import read

__all__ = ["Document", "ReadOptions", "Skipped", "Upload", "read", "read_corpus", "read_files", "read_upload"]
