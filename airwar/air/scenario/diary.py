"""The figures by which a diary becomes a plan."""

from airwar.core.schema import Model


class DiaryRules(Model):
    pass
