// Each of these options changes what the tool writes, and it then writes what opt does.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: clang --target=x86_64-linux-gnu -O2 -g -fno-math-errno -fno-discard-value-names -Xclang -disable-llvm-passes \
// RUN:   -c -emit-llvm %s -o in.bc
// RUN: printf 'sum:900:10\n 1: 900\n' > samples.prof
// RUN: printf ':ir\nsum\n0\n1\n5\n' > counts.txt && llvm-profdata merge counts.txt -o counts.prof
// DEFINE: %{check} = same() { \
// DEFINE:     hedra-opt -hedra=false $1 $2 in.bc -o ours && opt $1 $2 in.bc -o theirs && cmp ours theirs && \
// DEFINE:     hedra-opt -hedra=false $1 in.bc -o without && not cmp -s ours without; \
// DEFINE:   }; same

// RUN: %{check} -S -strip-debug
// RUN: %{check} -S -strip-named-metadata
// RUN: %{check} -S -discard-value-names
// RUN: %{check} -S -module-summary
// RUN: %{check} -O2 -module-summary
// RUN: %{check} -O2 -module-hash
// RUN: %{check} -O2 -thinlto-bc
// RUN: %{check} -thinlto-bc -thinlto-split-lto-unit
// RUN: %{check} -thinlto-bc -unified-lto
// RUN: %{check} '-S -O2' -disable-loop-unrolling
// RUN: %{check} '-S -O2' -disable-builtin=strlen
// RUN: %{check} '-S -O2' -disable-simplify-libcalls
// RUN: %{check} '-S -O2 -disable-builtin=strlen' -enable-builtin=strlen
// RUN: %{check} '-S -O2' -vector-library=LIBMVEC
// RUN: %{check} '-S -O2' -pgo-kind=pgo-instr-gen-pipeline
// RUN: %{check} '-S -O2' '-pgo-kind=pgo-instr-use-pipeline -profile-file=counts.prof'
// RUN: %{check} '-S -O2' '-pgo-kind=pgo-sample-use-pipeline -profile-file=samples.prof'
// RUN: %{check} '-S -O2' '-cspgo-kind=cspgo-instr-gen-pipeline -cs-profilegen-file=cs.profraw'
// RUN: %{check} '-S -O2' -pseudo-probe-for-profiling
// RUN: %{check} '-S -O2' -debug-info-for-profiling
// RUN: %{check} '-S -O2' -passes-ep-optimizer-last=strip
// RUN: %{check} '-S -O2' -passes-ep-vectorizer-end=reg2mem

// RUN: hedra-opt -thinlto-bc -thin-link-bitcode-file=our-link in.bc -o ours
// RUN: opt -thinlto-bc -thin-link-bitcode-file=their-link in.bc -o theirs
// RUN: cmp our-link their-link

unsigned long strlen(const char *);
double sin(double);

unsigned long sum(double *restrict a, int n) {
  for (int i = 0; i < n; i++) a[i] = sin(a[i]);
  for (int i = 0; i < 3; i++) a[i] += i;
  const char *word = "four";
  return strlen(word);
}
