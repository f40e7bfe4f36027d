; An element with several values in one instance is left alone.
; RUN: %polly %s -polly-stmt-granularity=bb -pass-remarks-missed=polly-delicm -passes='print<polly-delicm>' -disable-output 2>&1 | FileCheck %s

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
  br label %second
second:
  store double %v, ptr %a
  %w = load double, ptr %A
  store double %w, ptr %B
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  br label %loop
done:
  ret void
}

; CHECK: load after store of same element in same statement
; CHECK: cannot be reliably analyzed
; CHECK: No modification has been made
