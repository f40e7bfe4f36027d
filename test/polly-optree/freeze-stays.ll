; Two copies of a freeze may disagree.
; RUN: %polly %s -polly-stmt-granularity=bb -passes='print<polly-optree>' -disable-output 2>&1 | FileCheck %s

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
  %f = freeze double poison
  store double %f, ptr %b
  store double 0.0, ptr %B
  br label %second
second:
  store double %f, ptr %a
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  br label %loop
done:
  ret void
}

; CHECK: did not modify anything
