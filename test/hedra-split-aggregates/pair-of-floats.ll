; A vector of two floats that is only taken apart and built is loaded and stored by its lanes.
; RUN: %compare -passes='hedra-split-aggregates,instcombine<no-verify-fixpoint>,polly-codegen'
; RUN: FileCheck %s < %t.out.ll

; CHECK-LABEL: define void @mix_parts
; CHECK-NOT: {{load|store}} <2 x float>
; CHECK-LABEL: define i32 @main

@numbers = global [6 x float] [float 1.0, float 2.0, float 3.0, float 4.0, float 5.0, float 6.0]
@format = constant [4 x i8] c"%a\0A\00"

define void @mix_parts(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr <2 x float>, ptr %a, i64 %i
  %old = load <2 x float>, ptr %at, align 4
  %real = extractelement <2 x float> %old, i64 0
  %imaginary = extractelement <2 x float> %old, i64 1
  %sum = fadd float %real, %imaginary
  %half = insertelement <2 x float> poison, float %sum, i64 0
  %new = insertelement <2 x float> %half, float %real, i64 1
  store <2 x float> %new, ptr %at, align 4
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, 3
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define i32 @main() {
  call void @mix_parts(ptr @numbers)
  %pair = load <2 x float>, ptr getelementptr (float, ptr @numbers, i64 3), align 4
  %bits = bitcast <2 x float> %pair to double
  call i32 (ptr, ...) @printf(ptr @format, double %bits)
  ret i32 0
}

declare i32 @printf(ptr, ...)
