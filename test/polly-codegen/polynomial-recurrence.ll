; Sums of sums have closed forms of degree 2 to 4, which wrap as the input's additions do.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c

@A = global [3000 x i32] zeroinitializer

; void kernel(int n) {
;   unsigned a = 1, b = 2, c = 3;
;   for (int i = 0; i < n; i++) {
;     A[i] = a ^ b ^ c;
;     c += b, b += a, a += 77u * i;
;   }
; }
define void @kernel(i32 %n) {
entry:
  br label %for.cond
for.cond:
  %a = phi i32 [ 1, %entry ], [ %a.next, %for.body ]
  %b = phi i32 [ 2, %entry ], [ %b.next, %for.body ]
  %c = phi i32 [ 3, %entry ], [ %c.next, %for.body ]
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %xor = xor i32 %a, %b
  %xor2 = xor i32 %xor, %c
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide
  store i32 %xor2, ptr %A.i.ptr
  %i.times.77 = mul i32 %i, 77
  %a.next = add i32 %a, %i.times.77
  %b.next = add i32 %b, %a
  %c.next = add i32 %c, %b
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i32 3000)
  call void @show(i64 12000, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
