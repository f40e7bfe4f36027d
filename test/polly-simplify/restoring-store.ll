; The last store restores A[i], which the one before it changes where i is 0.
; RUN: %polly %s -polly-stmt-granularity=bb -passes='print<polly-simplify>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -polly-stmt-granularity=bb -passes='polly-simplify,polly-codegen' -- %inputs/three-arrays.c

define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i64 %i, %n
  br i1 %more, label %first, label %done
first:
  %a = getelementptr inbounds double, ptr %A, i64 %i
  %v = load double, ptr %a
  store double 1.0, ptr %A
  store double %v, ptr %a
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  br label %loop
done:
  ret void
}

; CHECK: SCoP could not be simplified
