; Each mistake of a hand that edits a file is refused, and named.
; RUN: rm -rf %t.d && mkdir %t.d && cd %t.d && cat %s > in.ll
; RUN: %polly -passes=polly-export-jscop -disable-output in.ll && file=$(ls *.jscop) && cp "$file" clean
; DEFINE: %{refused} = refused() { \
; DEFINE:     sed -E "$2" clean > "$file" && \
; DEFINE:     %fails -polly-process-unprofitable -polly-use-llvm-names -passes=polly-import-jscop -disable-output in.ll \
; DEFINE:       2>&1 | FileCheck %s --check-prefix=$1; \
; DEFINE:   }; refused
; RUN: %{refused} CONTEXT 's/"context": ".*"/"context": "[n] -> { : n > 5 and n < 3 }"/'
; CONTEXT: error: JScop file has a context that never holds.
; RUN: %{refused} SYNTAX '/"schedule"/s/-> \[i0, i1\]/-> [i1 i0]/'
; SYNTAX: found: 'i0' at column 40 of "[n] -> { Stmt_for_body3[i0, i1] -> [i1 i0] }"
; RUN: %{refused} COUNTER '/"schedule"/s/-> \[i0, i1\]/-> [i1, io]/'
; RUN: %{refused} COUNTER '/"relation"/s/MemRef_a\[.*\]/MemRef_a[io]/'
; COUNTER:      error: JScop file names an unknown counter.
; COUNTER:      expected: one of i0, i1
; COUNTER-NEXT: found: 'io'; did you mean 'i0'?
; RUN: %{refused} IN-BAND 's/-> \[\(i0\)\]/-> [(io)]/'
; IN-BAND: found: 'io' at column {{[0-9]+}} of {{.*}}: unknown identifier
; RUN: %{refused} STATEMENT '/\[\(i0\)\]/s/Stmt_for_body3/Stmt_for_bdoy3/'
; STATEMENT: found: 'Stmt_for_bdoy3'; did you mean 'Stmt_for_body3'?
; RUN: %{refused} PARAMETER '/\[\(i0\)\]/s/\[n\]/[m]/'
; PARAMETER: found: the parameter 'm'
; RUN: %{refused} MARK '0,/"tree": \[/s//&{"mark": "Thread"},/'
; MARK: error: JScop file names an unknown mark.
; MARK: found: 'Thread'; did you mean 'threads'?
; RUN: %{refused} OPTION '0,/"band": \[/s//"options": "{ unrol[0] }", &/'
; OPTION: found: 'unrol'; did you mean 'unroll'?
; RUN: %{refused} KEY '0,/"band": \[/s//"permutible": true, &/'
; KEY: found: 'permutible'; did you mean 'permutable'?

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
