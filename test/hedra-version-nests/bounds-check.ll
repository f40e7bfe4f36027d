; The nest without its bounds check is a SCoP.
; RUN: %polly %s -hedra-stride-shapes \
; RUN:   -passes='hedra-hoist-invariants,hedra-version-nests,simplifycfg,loop-simplify,print<hedra-shapes>' \
; RUN:   -disable-output 2>&1 | FileCheck %s
;
; CHECK: store %a[*][%n]

; void f(long n, unsigned long length, double *a) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       {
;         if (i * n + j >= length)
;           fail();
;         a[i * n + j] = 0;
;       }
; }
define void @f(i64 %n, i64 %length, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %if.end ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.times.n = mul nsw i64 %i, %n
  %add = add nsw i64 %i.times.n, %j
  %cmp.not = icmp ult i64 %add, %length
  br i1 %cmp.not, label %if.end, label %if.then
if.then:
  call void @fail()
  unreachable
if.end:
  %i.times.n2 = mul nsw i64 %i, %n
  %a.i.row = getelementptr double, ptr %a, i64 %i.times.n2
  %a.i.j.ptr = getelementptr double, ptr %a.i.row, i64 %j
  store double 0.000000e+00, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

declare void @fail() noreturn
