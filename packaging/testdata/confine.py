"""confine.py PROFILE COMMAND...: runs COMMAND under a Docker seccomp profile, as in a container with no capabilities."""

import ctypes
import json
import os
import platform
import sys

ALLOW, ERRNO = 0x7FFF0000, 0x00050000
OPERATORS = ["", "NE", "LT", "LE", "EQ", "GE", "GT", "MASKED_EQ"]
ARCH = {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()]


class Comparison(ctypes.Structure):
    _fields_ = [("index", ctypes.c_uint), ("op", ctypes.c_int), ("a", ctypes.c_uint64), ("b", ctypes.c_uint64)]


def action(name, errno):
    return ctypes.c_uint32({"SCMP_ACT_ALLOW": ALLOW, "SCMP_ACT_ERRNO": ERRNO | errno}[name])


def applies(rule):
    includes, excludes = rule.get("includes", {}), rule.get("excludes", {})
    return "caps" not in includes and ARCH in includes.get("arches", [ARCH]) and ARCH not in excludes.get("arches", [])


with open(sys.argv[1], encoding="utf-8") as file:
    profile = json.load(file)
lib = ctypes.CDLL("libseccomp.so.2")
lib.seccomp_init.restype = ctypes.c_void_p
context = ctypes.c_void_p(lib.seccomp_init(action(profile["defaultAction"], profile["defaultErrnoRet"])))
for rule in filter(applies, profile["syscalls"]):
    args = [
        Comparison(arg["index"], OPERATORS.index(arg["op"].removeprefix("SCMP_CMP_")), arg["value"], arg.get("valueTwo", 0))
        for arg in rule.get("args", [])
    ]
    for name in rule["names"]:
        # As in Docker, a call that this libseccomp does not know is left out.
        if (number := lib.seccomp_syscall_resolve_name(name.encode())) >= 0:
            verdict = action(rule["action"], rule.get("errnoRet", 1))
            if lib.seccomp_rule_add_array(context, verdict, number, len(args), (Comparison * len(args))(*args)):
                sys.exit(f"the rule for {name} was refused")
if lib.seccomp_load(context):
    sys.exit("the profile could not be loaded")
os.execvp(sys.argv[2], sys.argv[2:])
