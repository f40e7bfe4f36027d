; A new mark alone makes Hedra generate code.
; RUN: rm -rf %t.d && mkdir %t.d && cd %t.d && cat %s > in.ll
; RUN: hedra-opt -passes='hedra(polly-export-jscop)' -disable-output in.ll
; RUN: sed -i '0,/"tree": \[/s//&{"mark": "threads"},/' *.jscop
; RUN: hedra-opt -passes='hedra(polly-import-jscop,hedra-select,polly-codegen)' -S in.ll | FileCheck %s
; CHECK: call void @GOMP_parallel
; RUN: %fails -passes='hedra(polly-import-jscop)' -polly-use-llvm-names -disable-output in.ll 2>&1 \
; RUN:   | FileCheck %s --check-prefix=NAMES
; NAMES:      error: JScop file was exported with other names. Give -polly-use-llvm-names to both runs or to neither.
; NAMES:      expected: the parameters [n] -> { : }
; NAMES-NEXT: found: 'p_0'

; void f(long n, double a[restrict 256][256], double b[restrict 256][256]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < 256; j++)
;       a[i][j] = b[j][i];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc7 ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.cond1.preheader, label %for.end9
for.cond1.preheader:
  br label %for.cond1
for.cond1:
  %j = phi i64 [ %j.next, %for.body3 ], [ 0, %for.cond1.preheader ]
  %j.more = icmp samesign ult i64 %j, 256
  br i1 %j.more, label %for.body3, label %for.inc7
for.body3:
  %b.j.row = getelementptr inbounds nuw [256 x double], ptr %b, i64 %j
  %b.j.i.ptr = getelementptr inbounds nuw double, ptr %b.j.row, i64 %i
  %b.j.i = load double, ptr %b.j.i.ptr
  %a.i.row = getelementptr inbounds nuw [256 x double], ptr %a, i64 %i
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j
  store double %b.j.i, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.cond1
for.inc7:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end9:
  ret void
}
