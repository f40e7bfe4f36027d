; After an inner loop, the value is that of its last iteration.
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
  br label %inner
inner:
  %j = phi i64 [ 0, %first ], [ %j.next, %inner ]
  %element = getelementptr inbounds double, ptr %B, i64 %j
  %v = load double, ptr %element
  %j.next = add nuw nsw i64 %j, 1
  %go = icmp slt i64 %j, 3
  br i1 %go, label %inner, label %after
after:
  store double %v, ptr %a
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  br label %loop
done:
  ret void
}

; CHECK: new: [n] -> { Stmt_after[i0] -> MemRef_B[3] };
