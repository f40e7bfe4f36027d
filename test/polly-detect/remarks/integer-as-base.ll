; Nothing is known of an array at an integer.
; RUN: %ir | %polly -pass-remarks-missed=polly-detect -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: remark: <unknown>:0:0: The base address of this array is made from an integer.

define void @f(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %element = getelementptr i64, ptr %a, i64 %i
  %p = inttoptr i64 %n to ptr
  store i64 0, ptr %p
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
