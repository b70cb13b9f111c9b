use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::*;

/// All but what a server rewrites as it runs, and the time that a backup notes once it is done.
async fn contents(site: &Site) -> Vec<(Value, Value)> {
    site.execute("UPDATE site SET backed_up_at = NULL").await.unwrap();
    let tables = "SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'
                  AND relpersistence = 'p' AND relname NOT IN ('heartbeat', 'matchmaking_queue') ORDER BY 1";
    let mut contents = Vec::new();
    for table in list(&site.rows(tables).await) {
        contents.push((
            table.clone(),
            site.rows(&format!("SELECT * FROM {} t ORDER BY t::text", text(&table["relname"]))).await,
        ));
    }
    contents
}

#[tokio::test]
async fn a_backup_restores_every_row_by_way_of_a_data_folder() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second, data] =
        ["first.dump", "second.dump", "data"].map(|name| folder.path().join(name).display().to_string());
    let (site, snapshot) = Snapshot::take().await;
    site.command(&["backup", &first]).await.unwrap();
    assert_eq!(fs::metadata(&first).unwrap().permissions().mode() & 0o777, 0o600);
    let original = contents(&site).await;
    drop(site);

    Process::run(&["restore", &first, "--data-dir", &data]).await.unwrap();
    Process::run(&["backup", &second, "--data-dir", &data]).await.unwrap();
    let restored = Site::without_nodes(false).await;
    restored.command(&["restore", &second]).await.unwrap();
    assert_eq!(contents(&restored).await, original);
    snapshot.check(restored).await;
}

#[tokio::test]
async fn commands_reach_the_postgres_of_a_running_server_and_refuse_to_lose_data() {
    let folder = tempfile::tempdir().unwrap();
    let [file, cut, data, typo] =
        ["all.dump", "cut.dump", "data", "dtaa"].map(|name| folder.path().join(name).display().to_string());
    let server = Process::serve(&["--data-dir", &data]).await;
    Process::run(&["add-user", "Alpha", "alpha@example.com", "--data-dir", &data]).await.unwrap();
    Process::run(&["backup", &file, "--data-dir", &data]).await.unwrap();

    let cases = [
        (["backup", &file, "--data-dir", &data], "already exists"),
        (["backup", &cut, "--data-dir", &typo], "there is no database in"),
        (["backup", "/nowhere/all.dump", "--data-dir", &data], "cannot write /nowhere/all.dump"),
        (["restore", &file, "--data-dir", &data], "not empty"),
        (["restore", Process::BINARY, "--data-dir", &data], "not a Sneaky Town backup"),
    ];
    for (arguments, cause) in cases {
        let error = Process::run(&arguments).await.unwrap_err();
        assert!(error.contains(cause), "{arguments:?}: {error}");
    }
    server.nobody().get("/users/Alpha").await.ok();
    server.terminate().await;

    let whole = fs::read(&file).unwrap();
    fs::write(&cut, &whole[..whole.len() - 200]).unwrap();
    let site = Site::without_nodes(false).await;
    site.command(&["restore", &cut]).await.unwrap_err();
    site.command(&["restore", &file]).await.unwrap();
    assert_eq!(site.count("users WHERE username = 'Alpha'").await, 1);
}

#[tokio::test]
async fn another_programs_dump_is_not_restored() {
    let site = Site::without_nodes(false).await;
    let file = tempfile::NamedTempFile::new().unwrap();
    site.execute("CREATE TABLE recipes ()").await.unwrap();
    let major = site.rows("SELECT current_setting('server_version_num')::int / 10000 AS major").await;
    let pg_dump = sneaky_postgres::find_client("pg_dump", None, major[0]["major"].as_u64().unwrap() as u32);
    let mut dump = std::process::Command::new(pg_dump.unwrap());
    assert!(
        dump.args(["--format=custom", &site.database.url])
            .stdout(file.reopen().unwrap())
            .status()
            .unwrap()
            .success()
    );
    site.execute("DROP TABLE recipes").await.unwrap();

    let error = site.command(&["restore", file.path().to_str().unwrap()]).await.unwrap_err();
    assert!(error.contains("not a Sneaky Town backup"), "{error}");
    assert_eq!(site.count("pg_tables WHERE schemaname = 'public'").await, 0);
}
