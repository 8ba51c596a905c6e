import click

from airwar.cli import options


@click.command("scenarios")
@options.as_json
def command(as_json: bool) -> None:
    """List the built-in scenarios."""
    from airwar.core.files.yamlfile import read_yaml
    from airwar.core.loader import built_ins, find

    rows = []
    for name, path in built_ins().items():
        own = parent = read_yaml(path)  # only the top file: its included data would take far longer
        source = path
        while "kind" not in parent:
            source = find(parent["extends"], source.parent)
            parent = read_yaml(source)
        about = {key: " ".join(own.get(key, "").split()) for key in ("title", "description")}
        rows.append({"name": name, "kind": parent["kind"], **about, "file": str(path)})
    if as_json:
        options.print_json({"scenarios": rows})
        return
    from airwar.show import terminal

    rows.sort(key=lambda row: row["kind"])
    terminal.table(["name", "kind", "title"], [[r["name"], r["kind"], r["title"]] for r in rows], left=3)
    options.note("Play one with: airwar run NAME. Start your own from one with: airwar new mine --from NAME")
    options.note("For an air campaign on another map, begin a file with: extends: air-campaign")
