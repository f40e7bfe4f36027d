; No name can end a label or leave the directory.
; RUN: rm -rf %t && mkdir %t && cd %t
; RUN: %polly -passes=polly-scop-only-printer -disable-output %s
; RUN: FileCheck %s < scopsonly..._x_.dot
;
; CHECK: digraph "Scop Graph for '../x\"' function"
; CHECK: label="{a\|b\}\"}"]

define void @"../x\22"() {
"a|b}\22":
  ret void
}
