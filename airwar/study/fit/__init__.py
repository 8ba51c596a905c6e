"""Fitting a scenario to a record, and scoring its forecasts.

design (runs over the prior) -> emulator (their daily means) -> posterior (given a record) -> forecast
(the real simulator again) -> scores. Only the posterior ever sees the record.
"""
