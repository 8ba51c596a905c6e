"""Compiles the engine with mypyc, in a scratch folder: built files in the source tree would hide edits."""

import os
import shutil
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileEngine(BuildHookInterface):
    def initialize(self, version, build_data):
        self.scratch = TemporaryDirectory()
        if version == "editable":
            return
        scratch = Path(self.scratch.name)
        shutil.copytree(Path(self.root, "airwar"), scratch / "airwar")
        shutil.copy(Path(self.root, "pyproject.toml"), scratch)  # for mypy's settings
        with chdir(scratch):
            found = [path for pattern in self.config["modules"] for path in Path("airwar").glob(pattern)]
            compile_into(
                "built", sorted(str(path) for path in found if path.name not in self.config["plain"])
            )
        for path in (scratch / "built").rglob("*"):
            if path.is_file():
                build_data["force_include"][str(path)] = path.relative_to(scratch / "built").as_posix()
        build_data.update(infer_tag=True, pure_python=False)

    def finalize(self, version, build_data, artifact_path):
        self.scratch.cleanup()


def compile_into(folder, modules):
    from mypyc.build import mypycify
    from setuptools import Distribution

    extensions = mypycify(
        ["--follow-imports=silent", *modules], opt_level="3", debug_level="0", group_name="airwar._engine"
    )
    for extension in extensions:
        if sys.platform != "win32":  # a fused multiply-add would round otherwise than Python does
            extension.extra_compile_args.append("-ffp-contract=off")
        if sys.platform == "linux":  # direct calls, to itself and to Python
            extension.extra_compile_args += ["-fno-semantic-interposition", "-fno-plt"]
    distribution = Distribution({"ext_modules": extensions})
    command = distribution.get_command_obj("build_ext")
    command.build_lib, command.parallel = folder, os.cpu_count()
    distribution.run_command("build_ext")
