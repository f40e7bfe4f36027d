; A flat array is given rows, and one of its accesses is respelled with them.
; RUN: rm -rf %t.d && mkdir %t.d && %polly %s -polly-only-func=^f$ -polly-import-jscop-dir=%t.d \
; RUN:   -passes=polly-export-jscop -disable-output
; RUN: sed -i -e '0,/"\*"/s//"*", "37"/' -e '0,/MemRef_a\[37 + 37i0 + i1\]/s//MemRef_a[i0 + 1, i1]/' %t.d/*.jscop
; RUN: %polly %s -polly-only-func=^f$ -polly-import-jscop-dir=%t.d -passes='print<polly-import-jscop>' -disable-output \
; RUN:   2>&1 | FileCheck %s
; RUN: %compare -polly-only-func=^f$ -polly-codegen-generate-expressions -polly-import-jscop-dir=%t.d \
; RUN:   -passes=polly-import-jscop,polly-codegen

@a = internal global [37 x [37 x double]] zeroinitializer
@b = internal global [37 x [37 x double]] zeroinitializer
@format = private constant [7 x i8] c"%a %a\0A\00"

; void f(double *a, double *b) {
;   for (long i = 0; i < 36; i++)
;     for (long j = 0; j < 37; j++)
;       b[37 * i + j] = a[37 * i + j + 37] + a[37 * i + j];
; }
define void @f(ptr %a, ptr %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc12 ]
  %i.more = icmp samesign ult i64 %i, 36
  br i1 %i.more, label %for.cond1.preheader, label %for.end14
for.cond1.preheader:
  br label %for.cond1
for.cond1:
  %j = phi i64 [ %j.next, %for.body3 ], [ 0, %for.cond1.preheader ]
  %j.more = icmp samesign ult i64 %j, 37
  br i1 %j.more, label %for.body3, label %for.inc12
for.body3:
  %offset = mul nuw nsw i64 %i, 296
  %a.offset.row = getelementptr inbounds nuw i8, ptr %a, i64 %offset
  %a.offset.j.base = getelementptr inbounds nuw double, ptr %a.offset.row, i64 %j
  %a.offset.j.ptr = getelementptr inbounds nuw i8, ptr %a.offset.j.base, i64 296
  %a.offset.j = load double, ptr %a.offset.j.ptr
  %offset2 = mul nuw nsw i64 %i, 296
  %a.offset2.row = getelementptr inbounds nuw i8, ptr %a, i64 %offset2
  %a.offset2.j.ptr = getelementptr inbounds nuw double, ptr %a.offset2.row, i64 %j
  %a.offset2.j = load double, ptr %a.offset2.j.ptr
  %add = fadd double %a.offset.j, %a.offset2.j
  %offset3 = mul nuw nsw i64 %i, 296
  %b.offset3.row = getelementptr inbounds nuw i8, ptr %b, i64 %offset3
  %b.offset3.j.ptr = getelementptr inbounds nuw double, ptr %b.offset3.row, i64 %j
  store double %add, ptr %b.offset3.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.cond1
for.inc12:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end14:
  ret void
}

; int main(void) {
;   enum { N = 37 };
;   static double a[N][N], b[N][N];
;   for (int i = 0; i < N * N; i++)
;     a[i / N][i % N] = i % 7, b[i / N][i % N] = i % 5;
;   f(a[0], b[0]);
;   for (int i = 0; i < N * N; i++)
;     printf("%a %a\n", a[i / N][i % N], b[i / N][i % N]);
; }
define i32 @main() {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp samesign ult i32 %i, 1369
  br i1 %i.more, label %for.body, label %for.end
for.body:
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
  br label %for.cond
for.end:
  call void @f(ptr @a, ptr @b)
  br label %for.cond13
for.cond13:
  %i2 = phi i32 [ 0, %for.end ], [ %i2.next, %for.body16 ]
  %i2.more = icmp samesign ult i32 %i2, 1369
  br i1 %i2.more, label %for.body16, label %for.end31
for.body16:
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
  br label %for.cond13
for.end31:
  ret i32 0
}

declare i32 @printf(ptr, ...)

; CHECK: double MemRef_a[*][37];
; CHECK: new: {{.*}} MemRef_a[1 + i0, i1]
