# It replaces CFLAGS, as most Makefiles do.
CFLAGS = -O2 -Werror -Rpass=hedra

product.so: product.o marker.o
	$(CC) $(CFLAGS) -shared $^ -o $@

marker.o: marker.s
	$(CC) -Werror -c $< -o $@
