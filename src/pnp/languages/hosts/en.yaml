browser:
  needs-script: This app needs JavaScript.

site:
  back: Back to the app

request:
  not-an-object: The request is not a JSON object.
  incomplete: "The request needs '{key}'."
  unknown: The app has nothing called {name}.

server:
  too-large: A request may be {mb} MB at most.
  changed-on-disk: "{file} has changed on the disk."
  other-folder: The app now runs in another folder.
  other-address: The app answers only at its own address.
  other-page: The app answers only its own page.
  failed: "internal error: {detail}"

system:
  disk-full: no space left on device
  not-permitted: permission denied
  not-found: no such file or directory
  other: system error {code}

disk:
  unwritable: "{path}: cannot write it ({reason}). Free some space, close it in other programs, or choose another folder."
  read-only: "{path}: it is read-only. Make it writable, or choose another name."
  not-plain: "{path}: this is not a plain file. Choose another name."
  not-a-folder: "{folder}: cannot write it, as {file} is a file, not a folder. Name a folder, or move that file away."
  misleading-link: "{path}: this is a link, and writing would replace {target}, a file of another kind. Remove the link, or choose another name."
  replaces-output: "{path}: this would replace the other output {other}. Choose another name."
  unreadable-art-folder: "{folder}: cannot read this art folder ({reason})."
  unreadable-picture: "{path}: cannot read it ({reason})."

layout-file:
  folder: this folder holds no layout
  folder-hint: name a layout file, or a folder with .yaml files
  not-plain: this is not a plain file
  not-plain-hint: give a layout file
  unreadable: cannot read the file ({reason})
  unreadable-hint: check its name and permissions

command:
  system:
    disk-full: "{text}"
    not-permitted: "{text}"
    not-found: "{text}"
    other: "{text}"
  server:
    cannot-listen: cannot listen on port {port} ({reason}). Try another --port.
  disk:
    exists: "{path} exists already, and is left as it is. Choose another name."
    output-exists: "{path} exists already, and is left as it is. Choose another name with -o."
    wrong-ending: "{path}: give a file name that ends in {endings:or}."
    replaces-input: "{path}: this would replace the input {other}. Choose another name."
    several-layouts: "{folder}: this folder holds several layouts. Name one, such as {first}."
  layout-file:
    unreadable-hint: check its name and permissions; 'pnp list' names the bundled layouts
  record-file:
    unreadable: "{path}: cannot read it ({reason}). Check the name."
    replaces-layout: "{path}: this would replace a layout. Name the record FILE.jsonl."
    replaces-other: "{path}: this would replace a file that holds no games. Name the record FILE.jsonl."
    no-such-game: "{path} holds {games:,game/games}, so there is no --game {game}."
  export-folder:
    foreign-file: "{path}: this file is not from an export, or was changed since, so nothing was written. Move it, or choose another folder."
    unreadable: "{path}: cannot read it ({reason}), so nothing was written. Move it, or choose another folder."
    other-export: "{path}: this belongs to another export, so nothing was written. Move it, or choose another folder."
  usage:
    no-command: No such command {name}; {hint}
    offset: give two numbers in mm, such as 0.5,-1
    player-counts: give numbers of players, such as 3,4
    bot: write SIDE=LEVEL, such as SIDE=expert
    other-target: "{flag} goes with --to {target}."
  unfinished:
    no-book: No book was written.
    no-kit: Nothing was built for {file}.
    unplayable: "{file} is not playable: {problem}."
    balance-every-count: "  To balance it for every count of players, leave out --players."
  stopped:
    interrupted: Stopped. No file is left half-written.
    pipe-closed: "Stopped: the pipe that took the output was closed."
    unusable-file: cannot use {path} ({reason}).
    unusable-output: cannot use the output ({reason}).
    memory: out of memory. Close other programs, and try again.
    memory-dpi: out of memory. Try a lower --dpi.
    memory-jobs: out of memory. Try fewer --jobs.
    worker-died: a worker process died or could not start, perhaps for lack of memory. Try again with --jobs 1.
    internal-error: "internal error: {detail}. Run again with PNP_DEBUG=1, and report what it prints."
