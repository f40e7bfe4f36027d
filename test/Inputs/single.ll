; A lone loop, which is not worth optimizing.

define void @clear(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %element = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 0, ptr %element
  %i.next = add nsw i64 %i, 1
  %more = icmp slt i64 %i.next, 512
  br i1 %more, label %loop, label %exit

exit:
  ret void
}
