; A skewed and tiled sweep in time.
; RUN: %compare -polly-default-tile-size=5 -passes=polly-opt-isl,polly-codegen

@a = internal global [37 x [37 x double]] zeroinitializer
@b = internal global [37 x [37 x double]] zeroinitializer
@format = private constant [7 x i8] c"%a %a\0A\00"

; void f(long n, double *restrict a, double *restrict b) {
;   for (long t = 0; t < n; t++)
;     for (long i = 1; i < n - 1; i++)
;       a[i] = a[i - 1] + a[i + 1];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.t
for.t:
  %t = phi i64 [ 0, %entry ], [ %t.next, %t.latch ]
  %t.more = icmp slt i64 %t, %n
  br i1 %t.more, label %i.preheader, label %t.end
i.preheader:
  br label %for.i
for.i:
  %i = phi i64 [ %i.next, %i.body ], [ 1, %i.preheader ]
  %n.minus.1 = add nsw i64 %n, -1
  %i.more = icmp slt i64 %i, %n.minus.1
  br i1 %i.more, label %i.body, label %t.latch
i.body:
  %a.i.base = getelementptr double, ptr %a, i64 %i
  %a.i.ptr = getelementptr i8, ptr %a.i.base, i64 -8
  %a.i = load double, ptr %a.i.ptr
  %a.i.base2 = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i.ptr2 = getelementptr inbounds nuw i8, ptr %a.i.base2, i64 8
  %a.i2 = load double, ptr %a.i.ptr2
  %add = fadd double %a.i, %a.i2
  %a.i.ptr3 = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double %add, ptr %a.i.ptr3
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
t.latch:
  %t.next = add nuw nsw i64 %t, 1
  br label %for.t
t.end:
  ret void
}

; int main(void) {
;   enum { N = 37 };
;   static double a[N][N], b[N][N];
;   for (int i = 0; i < N * N; i++)
;     a[i / N][i % N] = i % 7, b[i / N][i % N] = i % 5;
;   f(N, a[0], b[0]);
;   for (int i = 0; i < N * N; i++)
;     printf("%a %a\n", a[i / N][i % N], b[i / N][i % N]);
; }
define i32 @main() {
entry:
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.body ]
  %i.more = icmp samesign ult i32 %i, 1369
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %rem = urem i32 %i, 7
  %rem.fp = uitofp nneg i32 %rem to double
  %div = udiv i32 %i, 37
  %div.wide = zext nneg i32 %div to i64
  %a.row = getelementptr inbounds nuw [37 x double], ptr @a, i64 %div.wide
  %rem2 = urem i32 %i, 37
  %rem2.wide = zext nneg i32 %rem2 to i64
  %a.ptr = getelementptr inbounds nuw double, ptr %a.row, i64 %rem2.wide
  store double %rem.fp, ptr %a.ptr
  %rem3 = urem i32 %i, 5
  %rem3.fp = uitofp nneg i32 %rem3 to double
  %div2 = udiv i32 %i, 37
  %div2.wide = zext nneg i32 %div2 to i64
  %b.row = getelementptr inbounds nuw [37 x double], ptr @b, i64 %div2.wide
  %rem4 = urem i32 %i, 37
  %rem4.wide = zext nneg i32 %rem4 to i64
  %b.ptr = getelementptr inbounds nuw double, ptr %b.row, i64 %rem4.wide
  store double %rem3.fp, ptr %b.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  call void @f(i64 37, ptr @a, ptr @b)
  br label %for.i2
for.i2:
  %i2 = phi i32 [ 0, %i.end ], [ %i2.next, %i2.body ]
  %i2.more = icmp samesign ult i32 %i2, 1369
  br i1 %i2.more, label %i2.body, label %i2.end
i2.body:
  %div3 = udiv i32 %i2, 37
  %div3.wide = zext nneg i32 %div3 to i64
  %a.row2 = getelementptr inbounds nuw [37 x double], ptr @a, i64 %div3.wide
  %rem5 = urem i32 %i2, 37
  %rem5.wide = zext nneg i32 %rem5 to i64
  %a.ptr2 = getelementptr inbounds nuw double, ptr %a.row2, i64 %rem5.wide
  %a.val = load double, ptr %a.ptr2
  %div4 = udiv i32 %i2, 37
  %div4.wide = zext nneg i32 %div4 to i64
  %b.row2 = getelementptr inbounds nuw [37 x double], ptr @b, i64 %div4.wide
  %rem6 = urem i32 %i2, 37
  %rem6.wide = zext nneg i32 %rem6 to i64
  %b.ptr2 = getelementptr inbounds nuw double, ptr %b.row2, i64 %rem6.wide
  %b.val = load double, ptr %b.ptr2
  %printf = call i32 (ptr, ...) @printf(ptr @format, double %a.val, double %b.val)
  %i2.next = add nuw nsw i32 %i2, 1
  br label %for.i2
i2.end:
  ret i32 0
}

declare i32 @printf(ptr, ...)
