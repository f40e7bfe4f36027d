; The entry of this region runs several times, so its store is read by its own load.
; RUN: %polly %s -polly-allow-nonaffine-loops -passes='print<polly-simplify>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -polly-allow-nonaffine-loops -passes='polly-simplify,polly-codegen' -- %inputs/three-arrays.c

define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i64 %i, %n
  br i1 %more, label %first, label %done
first:
  %a = getelementptr inbounds double, ptr %A, i64 %i
  br label %again
again:
  %v = load double, ptr %a
  %w = fadd double %v, 3.0
  store double %w, ptr %a
  %small = fcmp olt double %v, 9.0
  br i1 %small, label %again, label %join
join:
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  br label %loop
done:
  ret void
}

; CHECK: SCoP could not be simplified
