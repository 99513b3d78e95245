"""What calls into React, the language and well-known packages return."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from gate.project.evaluate.libraries.class_names import ClassList, cva, joined_classes, merged_classes, tv
from gate.project.evaluate.libraries.styled import StyledClass, styled
from gate.project.evaluate.operators import is_unknown, items_of, truthiness
from gate.project.evaluate.values import (
    Choice,
    Closure,
    Created,
    External,
    Items,
    Layer,
    Modelled,
    Namespace,
    Native,
    Record,
    UniqueId,
    Unknown,
    Value,
    WithStatics,
    each,
)
from gate.project.supplied.files import is_stub
from gate.syntax.lower import facts as ir

if TYPE_CHECKING:
    from gate.project.evaluate.frame import Frame

Model = Callable[[list[Value], "Frame"], Value]

_STYLED = (
    "styled-components",
    "@emotion/styled",
    "@linaria/react",
    "@mui/material/styles",
    "@mui/material",
    "@mui/system",
)


class Context(Native):
    """From `createContext`. Rendering it, or its `Provider`, provides it."""

    __slots__ = ("default", "is_private")

    def __init__(self, default: Value = None, is_private: bool = False) -> None:
        super().__init__(lambda _, frame: frame.unknown(0), lambda name: self if name == "Provider" else Unknown(name))
        # Only a library's own components provide a stub's context, and they do so close by.
        self.default, self.is_private = default, is_private


# In a place's contexts, it says that any other may be provided too.
ANY_PROVIDER = Context()


class Portal(Modelled):
    """From `createPortal`."""

    __slots__ = ("content",)

    def __init__(self, content: Value) -> None:
        self.content = content


class AnyItem(list[Value]):
    """The arguments of the one run of a callback that stands for every item of an unknown list."""

    __slots__ = ()


def unknown_record(key: str, *names: str) -> Record:
    """An object that has exactly these properties."""
    return Record([{name: Unknown(f"{key}.{name}") for name in names}])


def _form(arguments: list[Value], frame: Frame) -> Value:
    key = f"form{frame.serial}"
    register = unknown_record(f"{key}.register", "name", "onChange", "onBlur", "ref")
    state = unknown_record(f"{key}.state", "invalid", "isDirty", "isTouched", "isValidating", "error")
    return Record([Unknown(key), {"register": Native(lambda *_: register), "getFieldState": Native(lambda *_: state)}])


def _first(arguments: list[Value], frame: Frame) -> Value:
    return arguments[0]


def _use_context(arguments: list[Value], frame: Frame) -> Value:
    context = frame.evaluator.stubbed(arguments[0]) if type(arguments[0]) is External else arguments[0]
    if type(context) is not Context:
        return Unknown(f"{arguments[0]!r} context")
    if context in frame.context:
        return frame.context[context]
    if not context.is_private or frame.within is None or ANY_PROVIDER in frame.context:
        return Unknown(f"context{id(context)}")
    frame.within.call.assumes_no_provider = True
    return context.default


def _clone(arguments: list[Value], frame: Frame) -> Value:
    original, extra = arguments[0], arguments[1]
    children: list[Value] = [value for value in arguments[2:] if value is not None]
    layers: list[Layer] = [extra, {"children": Items(children)}] if children else [extra]
    return each(original, lambda it: it.with_props(Record([it.props, *layers])) if type(it) is Created else it)


def _is_element(arguments: list[Value], frame: Frame) -> Value:
    return each(arguments[0], lambda it: Unknown(f"is element {it!r}") if is_unknown(it) else type(it) is Created)


def _assign(arguments: list[Value], frame: Frame) -> Value:
    if type(arguments[0]) is Record:
        return Record(list(arguments))
    return WithStatics(arguments[0], Record(arguments[1:]))


def _map(target: Value, callback: Value, frame: Frame) -> Value:
    key = f"item{frame.evaluator.frames}"
    if type(target) is Items:
        mapped = [frame.call(callback, [item, Unknown(f"{key}:{n}"), target]) for n, item in enumerate(target.values)]
        return Items(mapped, target.is_exact)
    return Items([frame.call(callback, AnyItem([Unknown(key), Unknown(f"{key}:index"), target]))], is_exact=False)


def _children(arguments: list[Value], frame: Frame) -> Value:
    return Items([] if arguments[0] is None else items_of(arguments[0]), is_exact=False)


def _loaded(arguments: list[Value], frame: Frame) -> Value:
    """The component of `lazy` and its kin, whose loader gives a module, or for some the component itself."""

    def component(loaded: Value) -> Value:
        is_module = type(loaded) in (Namespace, Record) or (type(loaded) is External and not loaded.names)
        return frame.member(loaded, "default") if is_module else loaded or frame.unknown(0)

    loader = arguments[0]
    return each(frame.run(loader, []) if type(loader) is Closure else loader, component)


_REACT: dict[str, Model] = {
    **dict.fromkeys(("forwardRef", "memo", "useCallback", "Children.only"), _first),
    "useMemo": lambda arguments, frame: frame.call(arguments[0], []),
    "lazy": _loaded,
    "createContext": lambda arguments, frame: Context(arguments[0], is_stub(frame.path)),
    "useContext": _use_context,
    "use": _use_context,
    "cloneElement": _clone,
    "isValidElement": _is_element,
    "Children.toArray": _children,
    "Children.map": lambda arguments, frame: _map(_children(arguments, frame), arguments[1], frame),
}
_MOTION: dict[str, Model] = dict.fromkeys(("motion", "motion.create", "m", "m.create"), _first)
_MODELS: dict[str, dict[str, Model]] = {
    "": {
        "Object.assign": _assign,
        "Object.freeze": _first,
        "Boolean": lambda arguments, frame: truthiness(arguments[0]),
    },
    "react": _REACT,
    "react-dom": {"createPortal": lambda arguments, frame: Portal(arguments[0])},
    "next/dynamic": {"default": _loaded},
    "@loadable/component": {"default": _loaded, "lazy": _loaded},
    "mobx-react": {"observer": _first},
    "mobx-react-lite": {"observer": _first},
    "framer-motion": _MOTION,
    "motion/react": _MOTION,
    "@react-spring/web": {"animated": _first},
    "styled-components": {"css": StyledClass},
    "@emotion/react": {"css": StyledClass},
    "clsx": {"clsx": joined_classes, "default": joined_classes},
    "classnames": {"default": joined_classes},
    "tailwind-merge": {
        "twMerge": merged_classes,
        "twJoin": joined_classes,
        "extendTailwindMerge": lambda *_: Native(merged_classes),
    },
    "class-variance-authority": {"cva": cva, "cx": joined_classes},
    "tailwind-variants": {"tv": tv},
    "react-hook-form": {
        "useForm": _form,
        "useFormContext": _form,
    },
}


def call_external(callee: External, arguments: Sequence[Value], frame: Frame, offset: int) -> Value:
    package, names = callee.package, callee.names
    # `React.memo` is `memo`, however React was imported.
    if len(names) > 1 and names[0] == "default":
        names = names[1:]
    if package == "" and names[:1] == ("React",):
        package, names = "react", names[1:]
    name = ".".join(names)
    if (package, name) == ("react", "useId"):
        return UniqueId(f"id{frame.serial}:{offset}", frame.owner)
    if model := _MODELS.get(package, {}).get(name):
        return model([*arguments, *[None] * (2 - len(arguments))], frame)
    if package in _STYLED and callee.names[:1] in (("default",), ("styled",)):
        return _call_styled(callee.names[1:], list(arguments), frame)
    if stubbed := frame.evaluator.stubbed(callee):
        return frame.call(stubbed, arguments, offset)
    if names[-1:] == ("map",) and arguments and type(arguments[0]) is Closure:
        return _map(callee, arguments[0], frame)
    return frame.unknown(offset)


def _call_styled(names: tuple[str, ...], arguments: list[Value], frame: Frame) -> Value:
    if not names:
        return styled([*arguments, None][0], [])
    factory: Value = styled(names[0], [])
    for name in names[1:]:
        factory = frame.member(factory, name)
    return frame.call(factory, arguments)


def call_method(target: Value, name: str, node: ir.Call, frame: Frame) -> Value:
    """A method of an array, a string or something unknown."""
    if target is None:
        return None
    if name in ("map", "flatMap") and node.arguments:
        return _map(target, frame.evaluate(node.arguments[0]), frame)
    if type(target) is Items:
        if name in ("filter", "slice", "sort", "toSorted", "reverse", "toReversed"):
            return Items(target.values, is_exact=False)
        if name == "join" and frame.evaluate_all(node.arguments).values == [" "]:
            return ClassList(target.values)
    if name == "trim" and (type(target) is str or isinstance(target, Unknown)):
        return target.strip() if type(target) is str else target
    if name == "bind":
        return target
    if type(target) is Choice and any(type(option) is Record for option in (target.yes, target.no)):
        return frame.call(frame.member(target, name), frame.arguments_of(node), node.start)
    if isinstance(target, Unknown) and target.is_from_props:
        return target.member(name).result(str(node.start))
    return frame.unknown(node.start)
