; A value that cannot be computed again is read from where it was stored.
; RUN: %polly %s -polly-stmt-granularity=bb -passes='print<polly-optree>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -polly-stmt-granularity=bb -passes='polly-optree,polly-simplify,polly-codegen' -- %inputs/three-arrays.c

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
  %k = load i64, ptr %b
  %q = sdiv i64 9000000000000000000, %k
  store i64 %q, ptr %c
  br label %second
second:
  store i64 %q, ptr %a
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  br label %loop
done:
  ret void
}

; CHECK: Reloads: 1
; CHECK: Stmt_second[i0] -> MemRef_q[]
; CHECK-NEXT: new: [n] -> { Stmt_second[i0] -> MemRef_C[i0] };
