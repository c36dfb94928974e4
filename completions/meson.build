datadir = get_option('datadir')
install_data('nqueens.bash', rename: 'nqueens', install_dir: datadir / 'bash-completion/completions')
install_data('_nqueens', install_dir: datadir / 'zsh/site-functions')
