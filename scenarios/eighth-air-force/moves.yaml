# German bases are recalled for 17 August, 14 October and 20 February. Each change is put half-way between two of those.
III./JG 3 to Bad Worishofen: {date: 1943-09-15, units: [III./JG 3], to: Bad Worishofen, basis: recalled}
I./JG 1 to Dortmund: {date: 1943-12-17, units: [I./JG 1], to: Dortmund, basis: recalled}
II./JG 1 to Rheine: {date: 1943-12-17, units: [II./JG 1], to: Rheine, basis: recalled}
III./JG 1 to Volkel: {date: 1943-12-17, units: [III./JG 1], to: Volkel, basis: recalled}
II./JG 11 to Wunstorf: {date: 1943-12-17, units: [II./JG 11], to: Wunstorf, basis: recalled}
II./JG 3 to Rotenburg: {date: 1943-12-17, units: [II./JG 3], to: Rotenburg, basis: recalled}
III./JG 3 to Leipheim: {date: 1943-12-17, units: [III./JG 3], to: Leipheim, basis: recalled}
I./JG 26 to Florennes: {date: 1943-12-17, units: [I./JG 26], to: Florennes, basis: recalled}
II./JG 26 to Cambrai-Epinoy: {date: 1943-12-17, units: [II./JG 26], to: Cambrai-Epinoy, basis: recalled}
III./JG 26 to Lille-Vendeville: {date: 1943-12-17, units: [III./JG 26], to: Lille-Vendeville, basis: recalled}
II./JG 2 to Creil: {date: 1943-12-17, units: [II./JG 2], to: Creil, basis: recalled}
358 Fighter Group to Raydon: {date: 1944-02-01, units: [358 Fighter Group], to: Raydon, basis: recalled}
4 Fighter Group gives up its P-47s: {date: 1944-02-28, units: [4 Fighter Group], withdrawn: true, basis: recalled}
355 Fighter Group gives up its P-47s: {date: 1944-03-08, units: [355 Fighter Group], withdrawn: true, basis: recalled}
