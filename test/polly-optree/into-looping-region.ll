; At the head of this region a load would run again after the store, so the value is read once, before it.
; RUN: %polly %s -polly-allow-nonaffine-loops -passes='print<polly-optree>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -polly-allow-nonaffine-loops -passes='polly-optree,polly-simplify,polly-codegen' -- %inputs/three-arrays.c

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
  %c = getelementptr inbounds double, ptr %C, i64 %i
  %v = load double, ptr %b
  br label %second
second:
  %w = load double, ptr %c
  %sum = fadd double %w, 3.0
  store double %sum, ptr %c
  store double %v, ptr %a
  store double %w, ptr %b
  %small = fcmp olt double %w, 9.0
  br i1 %small, label %second, label %join
join:
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  br label %loop
done:
  ret void
}

; CHECK: Known loads forwarded: 0
; CHECK: Reloads: 1
