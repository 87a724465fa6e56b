fn main() -> glyphtube::Result<()> {
    glyphtube::run("Hello", async |con| con.println("HELLO, WORLD"))
}
