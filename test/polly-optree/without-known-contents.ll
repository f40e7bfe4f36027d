; Only trees without loads are forwarded.
; RUN: %polly %s -polly-stmt-granularity=bb -polly-optree-analyze-known=false -passes='print<polly-optree>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -polly-stmt-granularity=bb -polly-optree-analyze-known=false -passes='polly-optree,polly-codegen' -- %inputs/three-arrays.c

define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i64 %i, %n
  br i1 %more, label %first, label %done
first:
  %a = getelementptr inbounds double, ptr %A, i64 %i
  %b = getelementptr inbounds double, ptr %B, i64 %i
  %v = load double, ptr %b
  %x = sitofp i64 %i to double
  br label %second
second:
  %sum = fadd double %v, %x
  store double %sum, ptr %a
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  br label %loop
done:
  ret void
}

; CHECK: Instructions copied: 1
; CHECK: Known loads forwarded: 0
