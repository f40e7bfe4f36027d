; LLVM turns the diagonal into `i * (n + 1)`, which may wrap. The guard checks the product, and
; the model the sum.
; RUN: %polly %s -hedra-stride-shapes -disable-output \
; RUN:   -passes='hedra-hoist-invariants,hedra-version-nests,print<polly-function-scops>' 2>&1 | FileCheck %s
; RUN: %compare -hedra-stride-shapes -passes=hedra-hoist-invariants,hedra-version-nests,polly-opt-isl,polly-codegen
; CHECK-LABEL: Function: kernel
; CHECK: Invalid Context:
; CHECK-NEXT: n = 2147483647
; CHECK: -> MemRef_a[i0, i0] }

@format = private constant [4 x i8] c"%g \00"

; void kernel(int n, double *a) {
;   for (int i = 0; i < n; i++)
;     for (int j = 0; j < n; j++)
;       a[j * n + i] += a[i * n + i];
; }
define void @kernel(i32 %n, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i32 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.011 = add i32 %n, 1
  %add = mul i32 %i, %i.011
  %add.wide = sext i32 %add to i64
  %a.ptr = getelementptr inbounds double, ptr %a, i64 %add.wide
  %a.val = load double, ptr %a.ptr
  %j.times.n = mul nsw i32 %j, %n
  %add2 = add nsw i32 %j.times.n, %i
  %add2.wide = sext i32 %add2 to i64
  %a.ptr2 = getelementptr inbounds double, ptr %a, i64 %add2.wide
  %a.val2 = load double, ptr %a.ptr2
  %add3 = fadd double %a.val2, %a.val
  store double %add3, ptr %a.ptr2
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

; int main(void) {
;   double a[25];
;   for (int k = 0; k < 25; k++)
;     a[k] = k;
;   kernel(5, a);
;   for (int k = 0; k < 25; k++)
;     printf("%g ", a[k]);
; }
define i32 @main() {
entry:
  %a = alloca [25 x double]
  br label %for.k
for.k:
  %k = phi i32 [ 0, %entry ], [ %k.next, %k.body ]
  %k.more = icmp samesign ult i32 %k, 25
  br i1 %k.more, label %k.body, label %k.end
k.body:
  %k.fp = uitofp nneg i32 %k to double
  %k.wide = zext nneg i32 %k to i64
  %a.k.ptr = getelementptr inbounds nuw double, ptr %a, i64 %k.wide
  store double %k.fp, ptr %a.k.ptr
  %k.next = add nuw nsw i32 %k, 1
  br label %for.k
k.end:
  call void @kernel(i32 5, ptr %a)
  br label %for.k2
for.k2:
  %k2 = phi i32 [ 0, %k.end ], [ %k2.next, %k2.body ]
  %k2.more = icmp samesign ult i32 %k2, 25
  br i1 %k2.more, label %k2.body, label %k2.end
k2.body:
  %k2.wide = zext nneg i32 %k2 to i64
  %a.k2.ptr = getelementptr inbounds nuw double, ptr %a, i64 %k2.wide
  %a.k2 = load double, ptr %a.k2.ptr
  %printf = call i32 (ptr, ...) @printf(ptr @format, double %a.k2)
  %k2.next = add nuw nsw i32 %k2, 1
  br label %for.k2
k2.end:
  ret i32 0
}

declare i32 @printf(ptr, ...)
