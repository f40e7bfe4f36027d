; `scale` doubles a matrix column by column; `answer` has no loop.

define void @scale(i64 %n, ptr %a) {
entry:
  br label %outer

outer:
  %j = phi i64 [ 0, %entry ], [ %j.next, %latch ]
  br label %inner

inner:
  %i = phi i64 [ 0, %outer ], [ %i.next, %inner ]
  %element = getelementptr inbounds [512 x double], ptr %a, i64 %i, i64 %j
  %old = load double, ptr %element
  %new = fadd double %old, %old
  store double %new, ptr %element
  %i.next = add nsw i64 %i, 1
  %more.rows = icmp slt i64 %i.next, %n
  br i1 %more.rows, label %inner, label %latch

latch:
  %j.next = add nsw i64 %j, 1
  %more.columns = icmp slt i64 %j.next, 512
  br i1 %more.columns, label %outer, label %exit

exit:
  ret void
}

define i32 @answer() {
entry:
  %slot = alloca i32
  store i32 42, ptr %slot
  %value = load i32, ptr %slot
  ret i32 %value
}
