//! Serves a folder to this machine.

use std::{net::Ipv4Addr, path::Path};

use anyhow::{Context, Result};
use tokio::{net::TcpListener, runtime};
use tower_http::services::ServeDir;

/// Prints the address, and serves until the program is stopped.
pub fn serve(folder: &Path, port: u16) -> Result<()> {
    runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
        let listener = listener.with_context(|| format!("port {port}"))?;
        println!("http://{}/", listener.local_addr()?);
        let files = axum::Router::new().fallback_service(ServeDir::new(folder));
        Ok(axum::serve(listener, files).await?)
    })
}
