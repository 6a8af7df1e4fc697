/** The private file system has no permissions, so it makes no difference who acts. */
public class UserGroupInformation {
    private final String name;

    private UserGroupInformation(String name) { this.name = name; }

    public static UserGroupInformation createRemoteUser(String name) { return new UserGroupInformation(name); }
    public static UserGroupInformation getCurrentUser() throws IOException { return createRemoteUser(System.getProperty("user.name")); }
    public static void setConfiguration(Configuration conf) {}

    public String getUserName() { return name; }
    public String getShortUserName() { return name; }

    public <T> T doAs(PrivilegedAction<T> action) { return action.run(); }

    public <T> T doAs(PrivilegedExceptionAction<T> action) throws IOException, InterruptedException {
        try {
            return action.run();
        } catch (IOException | InterruptedException | RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new UndeclaredThrowableException(e);
        }
    }
}
