"""Turns the published Python stubs of Android's API into Java sources, for kotlinc to compile against.

Usage: signatures.py WHEELS OUT. The stubs have every name and parameter type, and say which results
can be null. They don't say what is final or abstract, or since which version a call exists.
"""

import ast
import re
import sys
import zipfile
from pathlib import Path

PLAIN = {"None": "void", "bool": "boolean", "int": "int", "float": "float", "str": "String"}
classes: dict[str, tuple[str, ast.ClassDef]] = {}


def index(package: str, prefix: str, body: list[ast.stmt]) -> None:
    for node in body:
        if isinstance(node, ast.ClassDef):
            classes[f"{prefix}.{node.name}"] = (package, node)
            index(package, f"{prefix}.{node.name}", node.body)


def java(node: ast.expr) -> str:
    if isinstance(node, ast.BinOp):
        options = ast.unparse(node).split(" | ")
        if options[-1] == "None":
            return f"@org.jetbrains.annotations.Nullable {java(node.left)}"
        # A parameter lists the Python types that convert to it, and then the real one.
        real = next(option for option in options if option not in PLAIN)
        return java(node.left) if "[" in real else real.removeprefix("java.j")
    if isinstance(node, ast.Subscript):
        outer = ast.unparse(node.value)
        inner = ", ".join(map(java, getattr(node.slice, "elts", [node.slice])))
        forms = {"java.chaquopy.JavaArray": "{}[]", "typing.Type": "Class<{}>", "typing.ClassVar": "{}"}
        return forms.get(outer, outer + "<{}>").format(inner)
    name = ast.unparse(node)
    if name.startswith("java.chaquopy.JavaArrayJ"):
        return name.removeprefix("java.chaquopy.JavaArrayJ").lower() + "[]"
    return PLAIN.get(name, name)


def bases(package: str, node: ast.ClassDef) -> list[tuple[str, bool]]:
    """Each known base, and whether it is an interface."""
    found = []
    for base in map(java, node.bases):
        name = base.split("<")[0]
        if known := classes.get(name) or classes.get(f"{package}.{name}"):
            found.append((base, is_interface(*known)))
        elif name.endswith(("Exception", "Stream")):
            found.append((base, False))
    return found


def is_interface(package: str, node: ast.ClassDef) -> bool:
    """The stubs don't say. Whatever has no constructor and no field will do as one."""
    for member in node.body:
        is_field = isinstance(member, ast.AnnAssign) and "ClassVar" not in ast.unparse(member)
        if is_field or getattr(member, "name", "") == "__init__":
            return False
    return all(interface for _, interface in bases(package, node))


def method(node: ast.FunctionDef, owner: str, modifier: str) -> str:
    arguments = [a for a in node.args.posonlyargs + node.args.args if a.annotation]
    types = [java(argument.annotation) for argument in arguments]
    if node.args.vararg and node.args.vararg.annotation:
        types.append(java(node.args.vararg.annotation) + "...")
    parameters = ", ".join(f"{kind} p{number}" for number, kind in enumerate(types))
    if node.name == "__init__":
        return f"public {owner}({parameters}) {{}}"
    if any(ast.unparse(decorator) == "staticmethod" for decorator in node.decorator_list):
        modifier = "static"
    signature = f"{java(node.returns)} {node.name}({parameters})"
    own = sorted(set(re.findall(rf"\b_{node.name}(?:_\d+)?__\w+", signature)))
    generics = f"<{', '.join(own)}>" if own else ""
    return f"public {modifier} {generics} {signature}" + (";" if modifier == "abstract" else " {}")


def declaration(package: str, node: ast.ClassDef, modifier: str) -> str:
    if "java.lang.annotation.Annotation" in map(ast.unparse, node.bases):
        return f"public @interface {node.name} {{ String[] value(); }}"
    interface, inherited = is_interface(package, node), bases(package, node)
    parent = "".join(f"extends {base}" for base, is_one in inherited if not is_one)
    others = ", ".join(base for base, is_one in inherited if is_one)
    others = others and f"{'extends' if interface else 'implements'} {others}"
    generic = [java(base) for base in node.bases if ast.unparse(base).startswith("typing.Generic")]
    name = node.name + "".join(generic).removeprefix("typing.Generic")
    # So that a lambda can stand for a listener.
    is_listener = interface and sum(isinstance(m, ast.FunctionDef) for m in node.body) == 1
    kind = "abstract" if is_listener else "default" if interface else ""

    lines = [f"public {modifier} {'interface' if interface else 'class'} {name} {parent} {others} {{"]
    for member in node.body:
        if isinstance(member, ast.ClassDef):
            lines.append(declaration(package, member, "static"))
        elif isinstance(member, ast.FunctionDef):
            lines.append(method(member, node.name, kind))
        elif isinstance(member, ast.AnnAssign):
            static = "static" if "ClassVar" in ast.unparse(member.annotation) else ""
            lines.append(f"public {static} {java(member.annotation)} {ast.unparse(member.target)};")
    return "\n".join([*lines, "}"])


def main(wheels: Path, out: Path) -> None:
    for wheel in map(zipfile.ZipFile, wheels.glob("*.whl")):
        for name in wheel.namelist():
            if name.endswith("/__init__.pyi") and not name.startswith("java"):
                package = ".".join(name.replace("-stubs", "").split("/")[:-1])
                index(package, package, ast.parse(wheel.read(name)).body)
    for name, (package, node) in classes.items():
        if name == f"{package}.{node.name}":
            file = out / f"{name.replace('.', '/')}.java"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(f"package {package};\n{declaration(package, node, '')}\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
