"""Merge a form's exports into one module of LLVM IR that needs nothing from outside.

Numba has no integer of 128 bits. So the wide form is written out with 64, before anything has been
optimised for that width, and then every such type in it is doubled.
"""

import re
import sys

import llvmlite.binding as llvm

from .exports import Exports

# Memory has no loads of 128 bits that are whole. With the low half mixed into the high one, halves
# from two writes make a word that is no entry and no claim.
SHARED_WORDS = {
    False: """
        define i64 @load_shared(ptr %at) {
            %word = load atomic i64, ptr %at monotonic, align 8
            ret i64 %word
        }
        define void @store_shared(ptr %at, i64 %word) {
            store atomic i64 %word, ptr %at monotonic, align 8
            ret void
        }""",
    True: """
        define i128 @load_shared(ptr %at) {
            %mixed = load volatile i128, ptr %at, align 8
            %low = shl i128 %mixed, 64
            %word = xor i128 %mixed, %low
            ret i128 %word
        }
        define void @store_shared(ptr %at, i128 %word) {
            %low = shl i128 %word, 64
            %mixed = xor i128 %word, %low
            store volatile i128 %mixed, ptr %at, align 8
            ret void
        }""",
}


def widened(code: str) -> str:
    if re.search(r"llvm\.mem(cpy|set|move)|getelementptr [a-z ]*i8, ptr \S+, i\d+ \d", code):
        sys.exit("the kernel's IR counts in bytes, and so cannot be widened")
    return re.sub(r"\bi64\b", "i128", code)


def entry_point(name: str, target: llvm.ValueRef, is_wide: bool) -> str:
    """Give a C signature to Numba's `status f(result*, exception*, args...)`. Raising traps.

    C has no portable word of 128 bits, so a wide export takes one block: a word for its answer,
    and then one for each argument.
    """
    kinds = [str(argument.type) for argument in target.arguments][2:]
    arguments = ["ptr %result", "ptr %exception"]
    arguments += [f"{kind} %arg{index}" for index, kind in enumerate(kinds)]
    if is_wide:
        head, ending = f"void @{name}(ptr %result)", "ret void"
        start = "".join(
            f"%at{index} = getelementptr i128, ptr %result, i32 {index + 1}\n"
            f"%arg{index} = load {kind}, ptr %at{index}, align 8\n"
            for index, kind in enumerate(kinds)
        )
    else:
        head, start = f"i64 @{name}({', '.join(arguments[2:])})", "%result = alloca i64"
        ending = "%value = load i64, ptr %result\nret i64 %value"
    return f"""
        declare i32 @"{target.name}"({", ".join(arguments)})
        declare void @llvm.trap()
        define {head} nounwind {{
            {start}
            %exception = alloca ptr
            %status = call i32 @"{target.name}"({", ".join(arguments)})
            %ok = icmp eq i32 %status, 0
            br i1 %ok, label %return, label %raised
        return:
            {ending}
        raised:
            call void @llvm.trap()
            unreachable
        }}"""


def link(exports: Exports, is_wide: bool) -> str:
    linked = llvm.parse_assembly(SHARED_WORDS[is_wide])
    for name, dispatcher in exports.items():
        (compiled,) = dispatcher.overloads.values()
        code = compiled.library.get_llvm_str()
        is_widened = is_wide and name != "source_digest"
        module = llvm.parse_assembly(widened(code) if is_widened else code)
        target = module.get_function(compiled.fndesc.mangled_name)
        target.linkage = "weak_odr"  # another export may call it, and so carry a copy
        wrapper = llvm.parse_assembly(entry_point(name, target, is_widened))
        for part in (module, wrapper):
            part.triple = part.data_layout = ""
            linked.link_in(part)

    for value in (*linked.functions, *linked.global_variables):
        if not value.is_declaration and value.name not in exports:
            value.linkage = "internal"
    machine = llvm.Target.from_default_triple().create_target_machine()
    passes = llvm.create_new_module_pass_manager()
    passes.add_sroa_pass()
    passes.add_dead_code_elimination_pass()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(linked, llvm.create_pass_builder(machine, llvm.PipelineTuningOptions()))
    linked.verify()

    if any(v.name.startswith("numba.dynamic.globals") for v in linked.global_variables):
        sys.exit("the kernel refers to an address in the compiler's process (a large array?)")
    external = (v.name for v in (*linked.functions, *linked.global_variables) if v.is_declaration)
    if missing := [name for name in external if not name.startswith("llvm.")]:
        sys.exit(f"the kernel needs a runtime for: {', '.join(missing)}")
    # Numba declares that signed arithmetic never overflows, so LLVM would delete masks after it.
    return str(linked).replace(" nsw ", " ")
