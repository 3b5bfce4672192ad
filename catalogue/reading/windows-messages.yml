# Windows errors 126, 127, 1114 and 1455 in other languages. Windows's message tables are not published, so each
# wording was checked against output that people have pasted in public.
wording:
  translations:
    The specified module could not be found:
      - Das angegebene Modul wurde nicht gefunden
      - Le module spécifié est introuvable
      - No se puede encontrar el módulo especificado
      - Impossibile trovare il modulo specificato
      - Não foi possível encontrar o módulo especificado
      - Не найден указанный модуль
      - 找不到指定的模块
      - 找不到指定的模組
      - 指定されたモジュールが見つかりません
      - 지정된 모듈을 찾을 수 없습니다
      - Det angivne modul blev ikke fundet
      - Kan opgegeven module niet vinden
      - Nie można odnaleźć określonego modułu
      - Belirtilen modül bulunamadı
    The specified procedure could not be found:
      - Die angegebene Prozedur wurde nicht gefunden
      - La procédure spécifiée est introuvable
      - No se encontró el proceso especificado
      - Impossibile trovare la procedura specificata
      - Não foi possível encontrar o procedimento especificado
      - Не найдена указанная процедура
      - 找不到指定的程序
      - 指定されたプロシージャが見つかりません
      - 지정된 프로시저를 찾을 수 없습니다
    A dynamic link library (DLL) initialization routine failed:
      - Eine DLL-Initialisierungsroutine ist fehlgeschlagen
      - Une routine d’initialisation d’une bibliothèque de liens dynamiques (DLL) a échoué
      - Error en una rutina de inicialización de biblioteca de vínculos dinámicos (DLL)
      - Routine di inizializzazione della libreria di collegamento dinamico (DLL) non riuscita
      - Uma rotina de inicialização da biblioteca de vínculo dinâmico (DLL) falhou
      - Произошел сбой в программе инициализации библиотеки динамической компоновки (DLL)
      - 动态链接库(DLL)初始化例程失败
      - 動態連結程式庫 (DLL) 初始化例行程序失敗
      - ダイナミック リンク ライブラリ (DLL) 初期化ルーチンの実行に失敗しました
      - DLL 초기화 루틴을 실행할 수 없습니다
    The paging file is too small for this operation to complete:
      - Die Auslagerungsdatei ist zu klein, um diesen Vorgang durchzuführen
      - Le fichier de pagination est insuffisant pour terminer cette opération
      - El archivo de paginación es demasiado pequeño para completar la operación
      - Il file di paging è troppo piccolo per essere completato
      - O arquivo de paginação é muito pequeno para que esta operação seja concluída
      - Файл подкачки слишком мал для завершения операции
      - 页面文件太小，无法完成操作
      - ページング ファイルが小さすぎるため、この操作を完了できません
      - 이 작업을 완료하기 위한 페이징 파일이 너무 작습니다
      - Bu işlemin tamamlanması için disk belleği dosyası çok küçük
