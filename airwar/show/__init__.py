"""Journals and tables made into text, charts, pages and exports."""
