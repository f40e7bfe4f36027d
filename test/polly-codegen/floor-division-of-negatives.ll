; Tile bounds round down where the dividend is negative, by a power of two or not.
; RUN: %compare -passes=polly-opt-isl,polly-codegen -polly-default-tile-size=4 -- %S/Inputs/arrays.c
; RUN: %compare -passes=polly-opt-isl,polly-codegen -polly-default-tile-size=7 -- %S/Inputs/arrays.c

@A = global [64 x [64 x i32]] zeroinitializer

; void kernel(int low, int high) {
;   for (int i = low; i < high; i++)
;     for (int j = low; j < high; j++)
;       A[i + 32][j + 32] += i - j + 1;
; }
define void @kernel(i32 %low, i32 %high) {
entry:
  br label %for.i
for.i:
  %i = phi i32 [ %low, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i32 %i, %high
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ %low, %j.preheader ]
  %j.more = icmp slt i32 %j, %high
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.minus.j = sub nsw i32 %i, %j
  %add = add nsw i32 %i.minus.j, 1
  %i.wide = sext i32 %i to i64
  %A.i.row = getelementptr [64 x i32], ptr @A, i64 %i.wide
  %j.wide = sext i32 %j to i64
  %A.i.j.base = getelementptr i32, ptr %A.i.row, i64 %j.wide
  %A.i.j.ptr = getelementptr i8, ptr %A.i.j.base, i64 8320
  %A.i.j = load i32, ptr %A.i.j.ptr
  %add2 = add nsw i32 %A.i.j, %add
  store i32 %add2, ptr %A.i.j.ptr
  %j.next = add nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

; int main() {
;   for (volatile int low = -30; low < 10; low += 3)
;     kernel(low, low / 2 + 3);
;   SHOW(A);
; }
define i32 @main() {
entry:
  %low = alloca i32
  store volatile i32 -30, ptr %low
  br label %for.cond
for.cond:
  %low2 = load volatile i32, ptr %low
  %cmp = icmp slt i32 %low2, 10
  br i1 %cmp, label %for.body, label %for.end
for.body:
  %low.1 = load volatile i32, ptr %low
  %low.2 = load volatile i32, ptr %low
  %div = sdiv i32 %low.2, 2
  %add = add nsw i32 %div, 3
  call void @kernel(i32 %low.1, i32 %add)
  %low.3 = load volatile i32, ptr %low
  %add2 = add nsw i32 %low.3, 3
  store volatile i32 %add2, ptr %low
  br label %for.cond
for.end:
  call void @show(i64 16384, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
