; Counters that start anywhere and step by anything are rebuilt from iteration numbers.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c

@A = global [200 x [200 x i32]] zeroinitializer

; void kernel(int n, int m) {
;   for (int i = n; i > m; i -= 3)
;     for (int j = i; j < 190; j += 7)
;       A[i][j] += i - 2 * j;
; }
define void @kernel(i32 %n, i32 %m) {
entry:
  br label %for.i
for.i:
  %i = phi i32 [ %n, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp sgt i32 %i, %m
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ %i, %j.preheader ]
  %j.more = icmp slt i32 %j, 190
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %mul = shl nsw i32 %j, 1
  %sub = sub nsw i32 %i, %mul
  %i.wide = sext i32 %i to i64
  %A.i.row = getelementptr inbounds [200 x i32], ptr @A, i64 %i.wide
  %j.wide = sext i32 %j to i64
  %A.i.j.ptr = getelementptr inbounds i32, ptr %A.i.row, i64 %j.wide
  %A.i.j = load i32, ptr %A.i.j.ptr
  %add = add nsw i32 %A.i.j, %sub
  store i32 %add, ptr %A.i.j.ptr
  %j.next = add nsw i32 %j, 7
  br label %for.j
i.latch:
  %i.next = add nsw i32 %i, -3
  br label %for.i
i.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i32 150, i32 4)
  call void @kernel(i32 20, i32 19)
  call void @kernel(i32 3, i32 9)
  call void @show(i64 160000, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
